// A worker with a Python of its own. It is sent the downloaded files, and then names of recipes.

import { startPython } from "./python.js";

let starting = null;

self.onmessage = async ({ data }) => {
  if (!starting) {
    starting = startPython(data, "en").then((python) =>
      python.pyimport("lanterne.browser.composer"),
    );
    return;
  }
  try {
    const answer = (await starting).composed(...data);
    const [bytes, count] = answer.toJs();
    answer.destroy();
    self.postMessage([data[0], bytes, count], [bytes.buffer]);
  } catch (error) {
    console.warn(error);
    self.postMessage([data[0]]);
  }
};
