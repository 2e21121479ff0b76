import { say } from "../ui/language";

const BROWSERS = { Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Mac: say("a_mac"),
  Windows: "Windows",
  Linux: "Linux",
};

export function deviceName(): string {
  const among = (names: object) => Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
  return say("name_of_a_device", {
    browser: among(BROWSERS) ?? say("a_browser"),
    system: among(SYSTEMS) ?? say("a_device"),
  });
}
