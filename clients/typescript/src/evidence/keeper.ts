import { Refused } from "../errors.js";
import { Device } from "./device.js";
import type { Reader } from "./reader.js";
import { Recent } from "./recent.js";
import { Pin } from "./serverKey.js";
import { digest, Shelf } from "./shelf.js";
import { Shown } from "./shown.js";
import type { EvidenceStore } from "./store.js";

const MOST_IN_MEMORY = 1000;

/** What a store holds for one server. A client shares it with those that `actingAs` gives. */
export class Keeper {
  readonly shown = new Shown();
  readonly pin: Pin;
  private readonly players: Shelf;
  private readonly devices = new Recent<Device>(MOST_IN_MEMORY);
  private readonly owners = new Recent<string | Refused>(MOST_IN_MEMORY); // by token

  constructor(
    readonly url: string,
    store: EvidenceStore,
  ) {
    const server = new Shelf(store, digest(url));
    this.pin = new Pin(server.shelf("pin"));
    this.players = server.shelf("players");
  }

  /** The player whose token it is. For an application's key or the operator's, it gives the server's refusal. */
  async ownerOf(token: string, reader: Reader): Promise<string | Refused> {
    let owner = this.owners.get(token);
    try {
      owner ??= String((await reader.get("/v1/players/me")).id);
    } catch (error) {
      if (!(error instanceof Refused && error.status === 403)) throw error;
      owner = error;
    }
    this.owners.set(token, owner);
    return owner;
  }

  /** `name` is where it is kept. */
  device(player: string, name = player): Device {
    const device = this.devices.get(name) ?? new Device(player, this.players.shelf(name));
    this.devices.set(name, device);
    return device;
  }

  async forget(player: string): Promise<void> {
    this.devices.delete(player);
    await this.players.remove(player);
  }
}
