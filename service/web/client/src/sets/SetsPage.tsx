import { useState } from "preact/hooks";
import { api, download, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import { readCardSet } from "../api/tables";
import type { Schemas } from "../api/types";
import { myCardSets } from "../mei/DeckChoice";
import { act, ask } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Field, Title, Trouble } from "../ui/parts";
import { go, href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { Columns } from "./Columns";
import { Preview } from "./Preview";

const LARGEST = 2 ** 20;

type Chosen = { file: string; request: object; sheet: Schemas["CardSheet"] };

/**
 * Reads the file once, so that the saved set is the one that was shown. The server detects a workbook by its content.
 */
async function check(file: File): Promise<Chosen> {
  if (file.size > LARGEST) throw new Error(say("that_file_is_over_1_mb"));
  const bytes = await file.arrayBuffer();
  const request = {
    params: { query: { name: [...file.name.replace(/\.\w+$/, "")].slice(0, 80).join("") || say("untitled") } },
    headers: { "Content-Type": /\.json$/i.test(file.name) ? "application/json" : "text/csv" },
    body: {},
    bodySerializer: () => bytes,
  };
  const sheet = await ok(api.POST("/v1/card-sheets", request as never)).catch((error) => {
    if (!refusedAs(error, "invalid_request", "malformed_request")) throw error;
    const unread = [
      error.problem.reason === "body_not_text"
        ? say("file_not_text", { why: error.problem.values?.why })
        : error.problem.detail,
    ];
    return { id: null, name: "", cards: [], errors: error.problem.errors ?? { body: unread } };
  });
  return { file: file.name, request, sheet };
}

export function SetsPage() {
  const [chosen, setChosen] = useState<Chosen>();
  const { value, error, reload } = useLoaded(() => Promise.all([readCardSet("starter"), myCardSets()]), []);
  const mine = value?.[1].filter(({ id }) => id !== value[0].id);
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // The input is cleared, so that the same file can be chosen again once it is corrected.
    if (file) act(() => check(file).then(setChosen)).then(() => (input.value = ""));
  }
  async function save() {
    const { id } = await ok(api.POST("/v1/card-sets", chosen?.request as never));
    go(`sets/${id}`);
    return say("the_set_is_saved");
  }
  async function remove({ id, name }: Schemas["CardSetName"]) {
    const text = say("name_leaves_your_list", { name: isolated(name) });
    if (!(await ask(say("remove_this_set"), text, say("remove_it")))) return;
    await ok(api.DELETE("/v1/card-sets/{card_set}", { params: { path: { card_set: id } } }));
    reload();
    return say("removed");
  }
  const starting = (set: string, label: string) => (
    <button type="button" onClick={() => act(() => download(`v1/card-sets/${set}?format=xlsx`))}>
      {label}
    </button>
  );
  return (
    <>
      <div class="columns" hidden={!!chosen}>
        <section class="panel">
          <Title>{say("design_a_card_set")}</Title>
          <p>{say("write_one_card_on_each")}</p>
          <div class="row">
            {starting("template", say("download_a_template"))}
            {starting("starter", say("download_the_starter_set"))}
          </div>
          <FileField label={say("your_sheet")} choose={choose} />
          <Columns />
        </section>
        <section class="panel">
          <h2>{say("my_sets")}</h2>
          <Trouble error={error} />
          {mine?.length === 0 && <p class="soft">{say("none_yet")}</p>}
          <ul class="list">
            {mine?.map((set) => (
              <li key={set.id} class="row spread">
                <a href={href(`sets/${set.id}`)}>
                  {isolated(set.name)} <small class="set-id">{set.id.slice(0, 6)}</small>
                </a>
                <button
                  type="button"
                  aria-label={say("remove_name", { name: set.name })}
                  onClick={() => act(() => remove(set))}
                >
                  {say("remove")}
                </button>
              </li>
            ))}
          </ul>
        </section>
      </div>
      {chosen && (
        <Preview {...chosen}>
          <FileField label={say("choose_it_again_or_another")} choose={choose} />
          <div class="row">
            {chosen.sheet.id && (
              <button type="button" class="primary" onClick={() => act(save)}>
                {say("save_this_set")}
              </button>
            )}
            <button type="button" onClick={() => setChosen(undefined)}>
              {say("cancel")}
            </button>
            <Columns />
          </div>
        </Preview>
      )}
    </>
  );
}

const FileField = ({
  label,
  choose,
}: {
  label: string;
  choose: (event: { currentTarget: HTMLInputElement }) => void;
}) => (
  <div class="row end">
    <Field label={label}>
      <input type="file" accept=".xlsx,.ods,.csv,.tsv,.txt,.json" onChange={choose} />
    </Field>
  </div>
);
