import { explain } from "../../../i18n/problems";
import { toast } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Alert } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import type { GroupProps } from "../group";
import { addMembers } from "../requests";
import { t } from "../words";
import { useRegister } from "./Register";

export function AddMembers({ room, host, onClose }: GroupProps & { onClose(): void }) {
  const words = t().members;
  const taken = host.seats.map(({ name }) => name);
  const register = useRegister(`members-${room.code}`, words.newNames, taken);
  const { run, busy, problem, setProblem } = useTask();

  async function add() {
    const names = await register.finish();
    if (!names) return;
    if (names.length === 0) return setProblem({ code: "empty", message: words.typeFirst });
    await addMembers(room, names);
    register.clear();
    onClose();
    toast(words.added(names.length));
  }

  return (
    <Dialog title={words.add} wide onClose={onClose}>
      {register.picker}
      <Alert>{problem && explain(problem, t().register.problems)}</Alert>
      <Button kind="primary" big busy={busy} onClick={() => run(add)}>
        {words.addThem}
      </Button>
    </Dialog>
  );
}
