const craters =
  "M3-6.5a2.4 2.4 0 1 0 .1 0zM-4.5-3a1.6 1.6 0 1 0 .1 0zM-.5 3a2 2 0 1 0 .1 0zM6 1.5a1.2 1.2 0 1 0 .1 0zM-2-7.5a.8.8 0 1 0 .1 0z";

/** The moon waxes with a card's number: new at 0, and full at 100. */
export function Moon({ value }: { value: number }) {
  const terminator = Math.abs(10 - value / 5).toFixed(1);
  return (
    <svg class="mind-moon" viewBox="-10 -10 20 20" aria-hidden="true">
      <circle r="10" />
      <path d={`M0-10A10 10 0 0 1 0 10A${terminator} 10 0 0 ${value > 50 ? 1 : 0} 0-10`} />
      <path class="mind-craters" d={craters} />
    </svg>
  );
}
