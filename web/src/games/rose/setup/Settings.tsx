import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { language } from "../../../i18n/language";
import { explain } from "../../../i18n/problems";
import { Button } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { Dropdown } from "../../../ui/Dropdown";
import { Switch } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { keyFace } from "../Keys";
import type { Mode, SharedView } from "../messages";
import { t as game } from "../words";
import type { Chosen, Preview } from "./chosen";
import { languages } from "./languages";
import { t } from "./words";

const modes: Mode[] = ["guess", "spell"];

function change(chosen: Signal<Chosen>, changes: Chosen) {
  chosen.value = { ...chosen.value, ...changes };
}

function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(language.value, { type: "language" }).of(tag) ?? tag;
  return name === tag ? tag : name.charAt(0).toUpperCase() + name.slice(1);
}

const isNamed = (tag: string) => nameOf(tag) !== tag;

/** Those that this browser has a name for, in the order of their names. */
function namedLanguages() {
  return languages
    .map((tag) => ({ tag, name: nameOf(tag) }))
    .filter(({ tag }) => isNamed(tag.split("-")[0] ?? tag))
    .sort((one, other) => one.name.localeCompare(other.name, language.value));
}

// A group's forms show these too, and load none of the game's style sheets.
const keyStyle = {
  minWidth: "1.7em",
  borderRadius: "0.3em",
  background: "var(--surface-strong)",
  font: "1em / 1.7 var(--font-display)",
  textAlign: "center",
};

function KeyboardPreview({ shared: { alphabet, language, right_to_left } }: { shared: SharedView }) {
  if (alphabet.length === 0) return <p class="field-hint">{t().ownKeyboard}</p>;
  return (
    <div
      role="img"
      aria-label={t().keyboard(alphabet.join(" "))}
      translate={false}
      dir={right_to_left ? "rtl" : "ltr"}
      style={{ display: "flex", flexWrap: "wrap", gap: "3px" }}
    >
      {alphabet.map((key) => (
        <span key={key} lang={language ?? undefined} style={keyStyle}>
          {keyFace(key)}
        </span>
      ))}
    </div>
  );
}

/** The list's language and the keyboard that follows, or what stands in the way. */
export function LanguageChoice({ chosen, preview }: { chosen: Signal<Chosen>; preview: Preview }) {
  const { shared, problem } = preview;
  const named = useMemo(namedLanguages, [language.value]);
  const guessed = !chosen.value.language && shared?.language;
  const needsSpelling = problem?.reason === "too_many_signs" || problem?.reason === "too_many_keys";
  return (
    <>
      <Dropdown
        label={t().language}
        options={[guessed ? t().guessed(nameOf(guessed)) : t().guess, ...named.map(({ name }) => name)]}
        chosen={named.findIndex(({ tag }) => tag === chosen.value.language) + 1}
        onChoose={(index) => change(chosen, { language: named[index - 1]?.tag })}
      />
      {shared && <KeyboardPreview shared={shared} />}
      {/* An Alert would scroll into sight, away from the list that is being typed. */}
      {problem && (
        <p class="alert" role="status">
          <Icon name="alert" />
          <span>{explain(problem, game().problems)}</span>
        </p>
      )}
      {needsSpelling && <Button onClick={() => change(chosen, { mode: "spell" })}>{t().useSpelling}</Button>}
    </>
  );
}

/** Guessing or spelling, accents, and small letters. */
export function ModeChoice({ chosen, hasList }: { chosen: Signal<Chosen>; hasList: boolean }) {
  const { mode = "guess" } = chosen.value;
  // These are the server's defaults.
  const { strict = mode === "spell", small = mode === "spell" } = chosen.value;
  return (
    <>
      <Choices
        label={t().mode}
        options={modes.map((value) => ({ value, label: t().modes[value] }))}
        value={mode}
        onChange={(mode) => change(chosen, { mode })}
      />
      {mode === "spell" && <p class="field-hint">{t().spellingHint}</p>}
      {hasList && (
        <Switch
          label={t().strict}
          hint={t().strictHint[mode]}
          on={strict}
          onChange={(strict) => change(chosen, { strict })}
        />
      )}
      <Switch
        label={t().small}
        hint={t().smallHint}
        on={small}
        onChange={(small) => change(chosen, { small })}
      />
    </>
  );
}
