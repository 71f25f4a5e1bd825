// Nobody scrolls a projector, so its type is as large as lets everything be seen.

const SCALES = [1.2, 1.1, 1, 0.92, 0.85, 0.78, 0.72, 0.66];

const root = document.documentElement;
const fits = () => root.scrollHeight <= innerHeight;

export function fitToScreen() {
  SCALES.find((scale) => {
    root.style.setProperty("--fit", String(scale));
    return fits();
  });
}

export const shrinkIfOutgrown = () => fits() || fitToScreen();
