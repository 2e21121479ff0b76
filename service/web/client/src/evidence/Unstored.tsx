import { say } from "../ui/language";
import { unstored } from "./store";

export const Unstored = () => (unstored.use() ? <p class="notices">{say("storage_is_unavailable")}</p> : null);
