"""Makes Chromium lack what Safari 16.4, Chrome 112 or Firefox 114 lacks."""

import re

_DELETE_NEWER_FEATURES = """
const newer = [
    [window, /^(ClipboardItem|Iterator)$/],
    [Clipboard.prototype, /^write$/],
    [CanvasRenderingContext2D.prototype, /^reset$/],
    [HTMLElement.prototype, /popover/i],
    [Element.prototype, /^(role$|aria[A-Z])/],
    [PointerEvent.prototype, /^getCoalescedEvents$/],
    [Array.prototype, /^(toSorted|toReversed|toSpliced|with)$/],
    [Promise, /^(withResolvers|try)$/],
    [Object, /^groupBy$/],
    [URL, /^(canParse|parse)$/],
    [AbortSignal, /^any$/],
];
for (const [owner, names] of newer) {
    for (const name of Object.getOwnPropertyNames(owner).filter((name) => names.test(name))) {
        delete owner[name];
    }
}
"""
_NEWER_CSS = re.compile(
    r"light-dark(?=\()|(?<=:)(has(?=\()|popover-open)|(?<=\d)lh\b|text-wrap|scrollbar-\w+"
)


def act_as_the_oldest_supported(app):
    """Call it before the visit."""

    def misspell_newer_css(route):
        # Chromium then drops just what a browser that never knew the word would drop.
        css = _NEWER_CSS.sub(r"unknown-\g<0>", route.fetch().text())
        route.fulfill(body=css, content_type="text/css")

    app.page.add_init_script(_DELETE_NEWER_FEATURES)
    app.page.route("**/*.css", misspell_newer_css)
    return app
