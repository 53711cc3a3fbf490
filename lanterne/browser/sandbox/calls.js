// Calls functions at the other end of a port, and answers the calls that come from there.

/** Returns `call(name, ...details)`, a promise of the answer. Only `answers` can be called here. */
export function connect(port, answers) {
  const awaited = new Map();
  let count = 0;

  async function answer(number, name, details) {
    try {
      if (!Object.hasOwn(answers, name)) throw new Error(`there is no ${name} to call`);
      port.postMessage({ number, result: await answers[name](...details) });
    } catch (error) {
      port.postMessage({ number, error: String(error?.message ?? error) });
    }
  }

  port.onmessage = ({ data }) => {
    const { number, name, details, result, error } = data ?? {};
    if (name) return answer(number, name, details);
    if (error === undefined) awaited.get(number)?.resolve(result);
    else awaited.get(number)?.reject(new Error(error));
    awaited.delete(number);
  };

  const call = (name, ...details) =>
    new Promise((resolve, reject) => {
      awaited.set(++count, { resolve, reject });
      port.postMessage({ number: count, name, details });
    });
  call.giveUp = (error) => awaited.forEach(({ reject }) => reject(error));
  return call;
}
