import { client } from "../api/client";
import { rewordedFrom } from "../api/refusals";
import type { Me } from "../api/session";
import { unstored } from "../evidence/store";
import { say, sayWith } from "../ui/language";
import { Copyable, Trouble } from "../ui/parts";
import { useLoaded } from "../ui/work";

export function DeviceKey({ me }: { me: Me }) {
  const { value: key, error } = useLoaded(() => client.deviceKey().catch(rewordedFrom("GET")), [unstored.use()]);
  return (
    <section class="panel">
      <h2>{say("this_devices_key")}</h2>
      <p>{say("about_the_devices_key")}</p>
      {key ? (
        <>
          <Copyable label={say("public_key")} text={key} />
          <p class="soft">
            {sayWith("how_to_use_the_devices_key", {
              command: (
                <code>
                  mazzo verify --player {me.id}={key}
                </code>
              ),
            })}
          </p>
        </>
      ) : (
        <Trouble error={error} />
      )}
    </section>
  );
}
