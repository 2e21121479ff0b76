// Returns what cannot be read in the open dialog, or else on the page.
() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const fault = (what, element) => faults.add(`${what}: ${element.outerHTML.slice(0, 140)}`);
  const rangeOf = (node, start, end) => {
    const range = document.createRange();
    range.setStart(node, start);
    range.setEnd(node, end);
    return range;
  };
  for (const each of [document.documentElement, root, ...root.querySelectorAll(":not(input, textarea, select)")]) {
    const scrolls = each === document.documentElement || getComputedStyle(each).overflowX === "auto";
    const overfull = each.matches(".mei-hand:has(> button:nth-of-type(8))"); // effects can draw past seven cards
    if (scrolls && !overfull && each.scrollWidth > each.clientWidth + 1) fault("scrolls sideways", each);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !element.checkVisibility({ visibilityProperty: true }) || element.closest(".unseen, svg, select, textarea")) continue;
    // A name may end in an ellipsis, but its box must be whole.
    const shortened = getComputedStyle(element).webkitLineClamp !== "none";
    const text = (shortened ? element : rangeOf(node, 0, node.length)).getBoundingClientRect();
    let scrolled = false;
    for (let box = element; box !== root.parentElement; box = box.parentElement) {
      const [{ overflowX, overflowY }, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
      if (box.matches(".mei-hand")) break;
      const bounds = overflowX !== "visible" || box.matches("body, button, .button, .panel, td, th");
      if (bounds && (text.left < edges.left - 1 || text.right > edges.right + 1)) fault("too wide", element);
      const hidden = !scrolled && overflowY === "hidden";
      if (hidden && (text.top < edges.top - 2 || text.bottom > edges.bottom + 2)) fault("cut off", element);
      scrolled ||= overflowY === "auto";
    }
    // An ordinary word or a figure stays on one line. A host name is one word, as it is to the browser.
    const words = /\p{L}[\p{L}\d]*(\.[\p{L}\d]+)+(:\d+)?|\d[\d.,]*\d\b|[\p{L}\d]+/gu;
    for (const { 0: word, index } of shortened ? [] : node.data.matchAll(words)) {
      const lines = new Set([...rangeOf(node, index, index + word.length).getClientRects()].map(({ top }) => top));
      if (lines.size > 1 && (word.length <= 14 || /^[\d.,]+$/.test(word))) fault(`breaks "${word}"`, element);
    }
  }
  return [...faults];
};
