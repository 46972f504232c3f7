// Made from the C++ types by scripts/types. Do not edit.

export interface Close {
  type: "close";
  socket: number;
}

export interface Delivery {
  socket: number;
  message: unknown;
}

export interface Effects {
  writes: Record<string, string | null>;
  answer?: unknown;
  error?: Problem;
  deliveries: Delivery[];
  alarm: number | null;
}

export interface Problem {
  code: string;
  message: string;
  reason?: string;
  details?: Record<string, string>;
}

export interface Request {
  type: "request";
  method: string;
  path: string;
  token?: string | null;
  body?: unknown | null;
}

export interface Send {
  type: "send";
  socket: number;
  code: string;
  message: unknown;
}

export interface Start {
  type: "start";
  saved: Record<string, string>;
  seed?: number | null;
}

export interface Step {
  now: number;
  date: number;
  event: Start | Request | Send | Close | Wake;
}

export interface Wake {
  type: "wake";
}
