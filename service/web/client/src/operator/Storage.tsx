import { everyPage, ok } from "../api/client";
import { share, size } from "../moderation/Storage";
import { act } from "../ui/actions";
import { say } from "../ui/language";
import { useKept } from "../ui/returning";
import { Act } from "./Act";
import { type Owner, suspendAndPurge } from "./clearing";
import { operator, useCurrentPages } from "./client";
import { named, PlayerLink, Rows, Tag, tag } from "./parts";

export function Storage() {
  const page = (cursor?: string) => ok(operator.GET("/v1/operator/storage", { params: { query: { cursor } } }));
  const owners = useCurrentPages("storage", page);
  const [chosen, setChosen] = useKept<Owner[]>("chosen", []);
  const isChosen = (id: string) => chosen.some((each) => each.id === id);
  const toggle = (owner: Owner) =>
    setChosen(isChosen(owner.id) ? chosen.filter(({ id }) => id !== owner.id) : [...chosen, owner]);

  /** The server is asked, since some of them may be on pages that are not loaded. */
  async function chooseAllFrom(address: string) {
    const players = await everyPage((cursor) =>
      ok(operator.GET("/v1/operator/players", { params: { query: { address, cursor } } })),
    );
    const others = players.filter(({ id }) => !isChosen(id));
    setChosen([...chosen, ...others.map(({ id, name }) => ({ id, name: named(id, name) }))]);
  }
  async function clear(reason: string) {
    const said = await suspendAndPurge(chosen, reason);
    setChosen([]);
    return said;
  }

  return (
    <section class="panel">
      <p class="soft">{say("about_the_storage_list")}</p>
      <Rows of={owners} empty={say("nothing_is_stored")}>
        {({ owner: id, name, is_application, suspended, address, ...used }) => (
          <li key={id} class="row spread">
            <div class="check">
              <input
                type="checkbox"
                aria-label={say("select_name", { name: named(id, name) })}
                checked={isChosen(id)}
                onChange={() => toggle({ id, name: named(id, name), isApplication: is_application })}
              />
              <span>
                <strong>{is_application ? named(id, name) : <PlayerLink id={id} name={name} />}</strong>
                <Tag when={is_application}>{say("an_application")}</Tag>
                <Tag urgent when={suspended}>
                  {say("under_suspension")}
                </Tag>
                <div>{share(used.bytes, used.quota)}</div>
                <small>
                  {say("parts_of_storage", {
                    tables: size(used.tables),
                    books: size(used.books),
                    sets: size(used.card_sets),
                    today: size(used.today),
                  })}
                </small>
              </span>
            </div>
            {address && (
              <button type="button" onClick={() => act(() => chooseAllFrom(address))}>
                {say("select_all_from_address", { address: tag(address) })}
              </button>
            )}
          </li>
        )}
      </Rows>
      {chosen.length > 0 && (
        <div class="row selection">
          <strong role="status">{say("count_selected", { count: chosen.length })}</strong>
          <Act
            label={say("suspend_and_purge")}
            about={
              <>
                {say("about_suspending_and_purging", { count: chosen.length })}{" "}
                <span class="subject">{chosen.map(({ name }) => name).join(", ")}</span>
              </>
            }
            primary
            run={clear}
          />
          <button type="button" onClick={() => setChosen([])}>
            {say("select_none")}
          </button>
        </div>
      )}
    </section>
  );
}
