/** Whether the page is inside another site's frame. Python then lets nothing change the puzzle. */

export const IS_EMBEDDED = new URLSearchParams(location.search).has("embed");
