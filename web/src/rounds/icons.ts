export const icons = {
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 15v5M8 20h8",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
} as const;
