const privateHosts = [
  /^(10|127)(\.\d+){3}$/,
  /^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
  /^\[(::1\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/,
  /^[^.[]+$/,
  /\.(local|localhost|localdomain|lan|home|home\.arpa|internal|test)$/,
];

/** Whether a link leads nowhere from outside its own network. */
export const isPrivate = (link: string) => privateHosts.some((host) => host.test(new URL(link).hostname));
