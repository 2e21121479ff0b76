import type { Schemas } from "../api/types";
import { say } from "../ui/language";

/** Anybody can give a token any name, so this goes by the server's mark. */
export const OperatorsMark = ({ token }: { token: Schemas["ListedToken"] }) =>
  token.by_operator ? <small class="notices">{say("token_is_from_the_operator")}</small> : null;
