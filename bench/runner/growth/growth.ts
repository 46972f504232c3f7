/** The cost of one thing at two sizes, the second at least ten times the first. */
export interface Growth {
  what: string;
  unit: string;
  small: number;
  large: number;
}
