import { groupWordings } from "../i18n/problems";
import { t } from "./words";

// Importing this file lets `explain` word the groups' refusals, also inside a game.
groupWordings.value = () => t().problems;
