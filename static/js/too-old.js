/**
 * Tells a browser that is too old so, before anything large is downloaded. Such a browser may not
 * even parse the modules, so this is a classic script in the JavaScript of 2009.
 */

(function () {
  /** This came with Safari 16.4 and Chrome 112, the oldest that Pyodide supports. */
  function formDataTakesASubmitter() {
    var form = document.createElement("form");
    var button = document.createElement("button");
    button.name = "submitter";
    form.appendChild(button);
    return new FormData(form, button).has("submitter");
  }

  /** This came with Firefox 114, as did the module workers that PyScript needs. */
  function calcKnowsInfinity() {
    return CSS.supports("width", "calc(infinity * 1px)");
  }

  if (!(typeof WebAssembly === "object" && formDataTakesASubmitter() && calcKnowsInfinity())) {
    document.documentElement.setAttribute("data-too-old", "");
  }
})();
