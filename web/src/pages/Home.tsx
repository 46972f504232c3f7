import { games } from "../games";
import { language } from "../i18n/language";
import { Frame } from "../ui/Frame";
import { CodeForm } from "./CodeForm";

export function Home() {
  return (
    <Frame>
      <div class="column stack">
        <h1>Parlour</h1>
        <CodeForm />
        {games.map((game) => (
          <a key={game.id} href={game.paths[0]}>
            {game.name[language.value]}
          </a>
        ))}
      </div>
    </Frame>
  );
}
