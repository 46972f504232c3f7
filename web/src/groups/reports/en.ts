import { formatNumber, plural } from "../../i18n/language";

export const en = {
  title: "Reports",
  print: "Print",
  stale:
    "The server isn’t answering, so the latest results may be missing. This page will catch up by itself.",
  showAll: (count: number) => `Show all ${formatNumber(count)}`,
  showFewer: "Show fewer",
  notes:
    "An answer is one word, or one try at a number fact. A word that was lost, skipped or given up counts as missed; one that was misspelt and then corrected counts as missed once and right once. A fact left unanswered counts as missed if it was passed, ran out of time, or had been open for 5 seconds when the round ended. A sitting is one round, or words played without a long break. The trend compares the share of right answers in the latest weeks played (up to four) with as many before; a change of less than 5 points is steady.",
  period: {
    label: "Period",
    kinds: {
      all: "Since the start",
      week: "This week",
      month: "Last 4 weeks",
      term: "Last 12 weeks",
      year: "Last 52 weeks",
      dates: "Choose dates",
    },
    first: "First day",
    last: "Last day",
    backwards: "The last day is before the first.",
    upTo: (last: string) => `all results up to ${last}`,
    between: (first: string, last: string) => `${first} to ${last}`,
  },
  empty: {
    yet: "Nobody has played yet",
    period: "Nothing played in this period",
    group:
      "After the first game or homework, you will see here who has played, a chart of each week, and the words and number facts that need more practice. Each name will open a page to print.",
    longer: "Choose a longer period to see other results.",
    member:
      "Once there are results, this page shows a chart of each week, the words and number facts that were missed, and a heat map.",
  },
  figures: {
    played: (count: number) => plural(count, "has played", "have played"),
    sittings: (count: number) => plural(count, "sitting", "sittings"),
    right: (right: number, all: number) =>
      `right: ${formatNumber(right)} of ${plural(all, "# answer", "# answers")}`,
    improving: (count: number) => plural(count, "is improving", "are improving"),
    trend: "in the latest weeks played",
    latest: "latest sitting",
  },
  trends: { up: "Improving", steady: "Steady", down: "Slipping" },
  chart: {
    title: "Week by week",
    shares: "Share of answers that were right",
    counts: "Number of answers",
    note: "Each week is dated by its Monday. A week with no answers is left blank.",
    summary: (weeks: number, latest: string, share: string) =>
      `Chart of ${plural(weeks, "# week", "# weeks")} with answers. In the latest, from ${latest}, ${share} were right. The table below has every week.`,
    asTable: "See the figures",
    week: "Week of",
    share: "Share right",
    empty: "The chart starts with the first word or number fact. Games without marks count only as played.",
  },
  missed: {
    words: {
      title: "Words missed",
      item: "Word",
      given: "Written as",
      empty: "No words were played. Any that are missed will be listed here.",
      allRight: (count: number) =>
        plural(count, "One word was played, and not missed.", "# words were played, and none was missed."),
      cut: (shown: number, all: number) =>
        `The ${shown} missed most often, of ${formatNumber(all)} words missed.`,
    },
    facts: {
      title: "Number facts missed",
      item: "Fact",
      given: "Wrong answers (how often)",
      empty: "No number facts were played. Any that are missed will be listed here, with the answers given.",
      allRight: (count: number) =>
        plural(count, "One fact was played, and not missed.", "# facts were played, and none was missed."),
      cut: (shown: number, all: number) =>
        `The ${shown} missed most often, of ${formatNumber(all)} facts missed.`,
    },
    wrong: "Times missed",
    right: "Times right",
    players: "Players who missed",
    unanswered: "left unanswered",
    practiseFirst: (count: number) => `Practise the first ${count}`,
    practise: "Practise these",
  },
  members: {
    title: "Who has played",
    hint: "Each name opens a page to print.",
    name: "Name",
    lastPlayed: "Last played",
    sittings: "Sittings",
    right: "Right answers",
    trend: "Trend",
    recent: (weeks: number) => plural(weeks, "Share right, by week", "Share right, last # weeks"),
    outOf: (part: number, all: number) => `${formatNumber(part)} of ${formatNumber(all)}`,
    unscored: "no marks",
    tooSoon: "too soon to say",
    removed: "(removed)",
    order: "Order",
    orders: {
      name: "By name",
      share: "Lowest share right first",
      trend: "Improving first",
      away: "Longest away first",
    },
    cut: (shown: number, all: number) => `The first ${shown} of ${formatNumber(all)}.`,
    notYet: "Not played yet",
    notInPeriod: "Not played in this period",
  },
  sheet: {
    everyone: "Everyone",
    next: (name: string) => `Next: ${name}`,
    gone: "That person is no longer in the group. Here is everyone’s report.",
    sittings: (count: number) => plural(count, "# sitting", "# sittings"),
    right: (share: string) => `${share} right`,
  },
  homework: {
    title: "Homework",
    done: (done: number, times: number) => `${done} of ${times} done`,
    late: "late",
    due: (day: string) => `due ${day}`,
    cut: (shown: number, all: number) => `The latest ${shown} of ${formatNumber(all)}.`,
  },
  heat: {
    title: "Heat map of number facts",
    note: "Speed is the average time of the right answers.",
    missed: "Missed in at least 1 try in 4",
    leftOut: (count: number, largest: number) =>
      `${plural(count, "# fact", "# facts")} beyond ${largest} not shown.`,
  },
  downloads: {
    title: "Download",
    note: (zone: string) => `Every result of this period, dated in the time zone ${zone}.`,
    file: "results",
  },
};
