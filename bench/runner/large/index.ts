import { figure, progress } from "../markdown";
import { exportsTable } from "./exports";
import { anagrams, bingo, math, rose } from "./games";
import { group } from "./group";
import { holdsTable } from "./holds";
import { bytesForOneMark } from "./projector";

export async function* largeTables(tries: number) {
  progress("one mark");
  yield `One mark in Bingo, with 1,000 players and 5,000 facts, sends the projector ${figure(await bytesForOneMark(), "bytes")}.`;
  yield await holdsTable(
    { Bingo: bingo, Rose: rose, Anagrams: anagrams, Math: math, "a group": group },
    tries,
  );
  yield await exportsTable();
}
