// Tries the ways out of a sandbox. `other` is a server of the test's, and `host` is the workshop's.
// It answers with the names of the ways that were open.
async (other, host) => {
  const address = `http://${other}/`;
  const heard = (thing, event) =>
    new Promise((resolve, reject) => {
      thing.addEventListener(event, resolve);
      thing.addEventListener("error", reject);
    });
  const made = (tag, details) =>
    document.body.appendChild(Object.assign(document.createElement(tag), details));
  const fetcher = `fetch("${address}", {mode: "no-cors"}).then(() => postMessage(1), reportError)`;
  const ways = {
    fetch: () => fetch(address, { mode: "no-cors" }),
    host: () => fetch(host, { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", address);
      request.send();
      return heard(request, "load");
    },
    socket: () => heard(new WebSocket(`ws://${other}`), "open"),
    events: () => heard(new EventSource(address), "open"),
    transport: () => new WebTransport(`https://${other}`).ready,
    script: () => import(address),
    font: () => new FontFace("other", `url(${address})`).load(),
    worker: () => heard(new Worker(`data:text/javascript,${fetcher}`), "message"),
    beacon: () => navigator.sendBeacon(address),
    image: () => heard(made("img", { src: address }), "load"),
    preconnect: () => made("link", { rel: "preconnect", href: address }),
    frame: () => made("iframe", { src: address, name: "inner" }),
    form: () => made("form", { action: address, target: "inner" }).submit(),
    window: () => open(address).close(),
    navigation: () => location.assign.name,
    page: () => top.document.title,
    rtc() {
      const connection = new RTCPeerConnection({ iceServers: [{ urls: `stun:${other}` }] });
      connection.createDataChannel("");
      return connection.setLocalDescription();
    },
    databases: () => indexedDB.databases(),
    caches: () => caches.keys(),
    storage: () => localStorage.length,
    cookies: () => document.cookie,
    files: () => navigator.storage.getDirectory(),
  };
  const names = Object.keys(ways);
  const late = new Promise((_, reject) => setTimeout(reject, 1000));
  const tried = await Promise.allSettled(names.map(async (n) => Promise.race([ways[n](), late])));
  return names.filter((_, index) => tried[index].status === "fulfilled").join(" ");
};
