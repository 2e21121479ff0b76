// OAuth's pages have addresses of their own. This moves to the matching route before any relative address is resolved.
const [, page] = location.pathname.match(/\/oauth\/(authorize|device)$/) ?? [];
if (page) history.replaceState(null, "", `../#/${page}?${new URLSearchParams(location.search)}`);
