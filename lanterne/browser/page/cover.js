// What covers the game: the progress, or a sentence. It is written into index.html, in plain old
// JavaScript, so that it can speak where nothing else will load.

(function () {
  var all = JSON.parse(document.body.dataset.words);
  var asked = new URLSearchParams(location.search).get("language");
  var language = [asked]
    .concat(navigator.languages, "en")
    .map(function (name) {
      return String(name).toLowerCase().split("-")[0];
    })
    .find(function (name) {
      return Object.keys(all).includes(name);
    });
  var words = all[language];
  var hasStopped = false;
  var settle = {};

  function part(selector) {
    return document.querySelector(selector);
  }

  function sentence(name, detail) {
    return [words[name], detail].filter(Boolean).join("\n");
  }

  var cover = {
    language: language,
    progress: function (share, name) {
      if (hasStopped) return;
      part("progress").value = share;
      part("#cover p").textContent = words[name];
    },
    lift: function () {
      part("#cover").hidden = !hasStopped;
    },
    ready: function () {
      window.onerror = null; // from now on, main.js catches the game's own
      settle.resolve();
    },
    fail: function (error) {
      settle.reject(error);
    },
    stop: function (name, detail) {
      if (hasStopped) return;
      hasStopped = part("progress").hidden = true;
      part("#cover").hidden = false;
      part("#cover p").textContent = sentence(name, detail);
      part("#cover button").textContent = words[name === "left" ? "play_again" : "again"];
      part("#cover button").hidden = name === "from_disk";
      part("#cover button").focus();
      settle.reject(new Error(sentence(name, detail)));
    },
    tell: function (name, detail) {
      part("#notice p").textContent = sentence(name, detail);
      part("#notice").hidden = false;
    },
  };

  var ready = new Promise(function (resolve, reject) {
    settle = { resolve: resolve, reject: reject };
  });
  ready.catch(function () {}); // the cover has said why
  window.lanterne = {
    ready: ready,
    report: function () {
      return ready.then(function () {
        return window.lanterne.report();
      });
    },
  };
  window.lanterneCover = cover;

  document.documentElement.lang = language;
  part("#cover button").onclick = function () {
    location.reload();
  };
  part("#notice button").textContent = words.close;
  part("#notice button").onclick = function () {
    part("#notice").hidden = true;
    if (part("canvas")) part("canvas").focus();
  };
  cover.progress(0, "loading");
  if (location.protocol === "file:") return cover.stop("from_disk");
  if (!(window.WebAssembly && window.DecompressionStream)) return cover.stop("too_old");

  var script = document.createElement("script");
  script.type = "module";
  script.src = document.body.dataset.folder + "main.js";
  script.onerror = function () {
    cover.stop("cut_short");
  };
  window.onerror = function (message) {
    cover.stop("failed", message);
  };
  document.head.appendChild(script);
})();
