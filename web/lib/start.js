// Starts the page's script, unless this browser is too old for it. Then the message in
// templates/page.html stays. This is no module, and is in ES5, so that any browser can run it.

(function () {
  // In Safari, Chrome and Firefox alike, nothing that the pages need came later than `:has`.
  if (window.CSS && CSS.supports && CSS.supports("selector(:has(a))")) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = /** @type {HTMLLinkElement} */ (document.getElementById("module")).href;
    document.head.appendChild(script);
  } else {
    // Without its class the message does not wait to be shown.
    /** @type {Element} */ (document.querySelector(".stalled")).className = "empty";
  }
})();
