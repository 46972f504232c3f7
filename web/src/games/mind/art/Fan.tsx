import { Card } from "../Cards";
import { Dial } from "./Dial";

/** The game's emblem: three cards, from a thin moon to a full one. */
export function Fan() {
  return (
    <div class="mind-fan" aria-hidden="true">
      <Dial value={72} />
      {[14, 55, 93].map((value, place) => (
        <Card key={value} value={value} style={{ "--place": place - 1 }} />
      ))}
    </div>
  );
}
