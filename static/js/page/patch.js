/** Changes elements in place, so that they keep their focus, scroll position and open folds. */

/**
 * Make a parent's children look like some new ones.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patchChildren(parent, wanted) {
  wanted.forEach((node, index) => {
    const present = parent.childNodes[index];
    if (!present) {
      parent.append(node);
    } else if (!present.isEqualNode(node)) {
      patch(present, node);
    }
  });
  while (parent.childNodes.length > wanted.length) {
    parent.lastChild?.remove();
  }
}

/**
 * @param {ChildNode} present
 * @param {Node} wanted
 */
function patch(present, wanted) {
  const areElements = present instanceof Element && wanted instanceof Element;
  if (!areElements || present.tagName !== wanted.tagName || present.id !== wanted.id) {
    present.replaceWith(wanted);
    return;
  }
  for (const name of present.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") {
      present.removeAttribute(name);
    }
  }
  for (const { name, value } of wanted.attributes) {
    if (name === "style" && present instanceof HTMLElement) {
      present.style.cssText = value; // The security policy forbids setting it as an attribute.
    } else if (present.getAttribute(name) !== value) {
      present.setAttribute(name, value);
    }
  }
  patchChildren(present, [...wanted.childNodes]);
}
