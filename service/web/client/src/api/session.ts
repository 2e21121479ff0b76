import { remembered } from "../ui/remembered";

export type Me = { id: string; name: string; token: string };

export const session = remembered<Me | null>("mazzo.me", null);
