/** A ring of a hundred marks, lit as far as `value`. */
export function Dial({ value }: { value: number }) {
  return (
    <svg class="mind-dial" viewBox="-100 -100 200 200" aria-hidden="true">
      <circle class="mind-dial-rim" r="99" />
      <circle class="mind-dial-marks" r="92" pathLength="100" />
      <circle class="mind-dial-tens" r="90" pathLength="100" />
      <circle
        class="mind-dial-arc"
        r="99"
        pathLength="100"
        style={{ strokeDashoffset: `${100 - value}px` }}
      />
    </svg>
  );
}
