import { useState } from "preact/hooks";
import type { Practise } from "../reports/Missed";
import { Reports } from "../reports/Reports";
import type { GroupProps } from "./group";
import { NewHomework } from "./homework/NewHomework";

export function ReportsTab(props: GroupProps) {
  const { room, shared, host } = props;
  const [practise, setPractise] = useState<Practise | null>(null);
  return (
    <>
      <Reports
        code={room.code}
        token={room.token}
        shared={shared}
        seats={host.seats}
        assignments={host.assignments}
        onPractise={setPractise}
      />
      {practise && <NewHomework {...props} practise={practise} onClose={() => setPractise(null)} />}
    </>
  );
}
