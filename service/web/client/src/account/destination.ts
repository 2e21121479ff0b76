import { remembered } from "../ui/remembered";

/** The address at which a private server last stopped this tab. */
export const destination = remembered("mazzo.destination", "", { storage: "sessionStorage" });

/** Leaves the page that a link signed the visitor in on, for the page that they had wanted. */
export function goOn() {
  location.replace(destination.get() || "#/");
  destination.set("");
}
