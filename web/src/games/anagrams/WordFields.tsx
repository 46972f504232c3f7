import { Failure } from "../../connection/http";
import { remembered } from "../../connection/storage";
import { ListDraft, ListPicker, withClue } from "../../lists";
import { Choices } from "../../ui/Choices";
import { GroupFields, readGroups } from "./GroupFields";
import { LanguageChoice, undetermined } from "./LanguageChoice";
import type { Options } from "./messages";
import { t } from "./words";

const sources = ["builtIn", "spellings", "own"] as const;
const mostTiles = 40;

const source = remembered<(typeof sources)[number]>("anagrams/source", "builtIn", "sessionStorage");
const language = remembered("anagrams/language", undetermined, "sessionStorage");
const spellings = new ListDraft("anagrams", "words");

/** What the server would say of an entry, in time to correct it. */
function warn(word: string) {
  const tiles = word.match(/[\p{L}\p{Nd}]/gu)?.length ?? 0;
  if (tiles === 0) return t().spelling.noTiles;
  return tiles > mostTiles && t().spelling.tooLong(mostTiles);
}

export async function readOptions(): Promise<Options | undefined> {
  if (source.value === "builtIn") return undefined;
  if (source.value === "own") return { groups: readGroups(), language: language.value };
  const items = await spellings.finish();
  if (!items) throw new Failure({ code: "bad_list", message: "The list was not read." });
  return { words: items.map(withClue), language: language.value };
}

/** The host's choice between the built-in words, a spelling list and groups of their own. */
export function WordFields() {
  const words = t().groups;
  return (
    <>
      <Choices
        label={words.source}
        options={sources.map((value) => ({ value, label: words[value] }))}
        value={source.value}
        onChange={(value) => {
          source.value = value;
        }}
      />
      {source.value === "spellings" && (
        <ListPicker
          draft={spellings}
          label={t().spelling.label}
          hint={t().spelling.hint}
          placeholder={t().spelling.example}
          count={t().spelling.count}
          warn={warn}
        />
      )}
      {source.value === "own" && <GroupFields />}
      {source.value === "builtIn" ? (
        <p class="field-hint">{t().inEnglish}</p>
      ) : (
        <LanguageChoice
          value={language.value}
          onChange={(tag) => {
            language.value = tag;
          }}
        />
      )}
    </>
  );
}
