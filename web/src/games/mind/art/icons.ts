export const heart = "M12 20.5C5 15.5 3 12 3 8.8 3 4 9.5 2.5 12 7c2.5-4.5 9-3 9 1.8 0 3.2-2 6.7-9 11.7z";
export const shuriken = "M12 1.5l2.9 7.6 7.6 2.9-7.6 2.9-2.9 7.6-2.9-7.6L1.5 12l7.6-2.9z";
export const pause = "M8.5 5v14M15.5 5v14";
export const tremble = "M9 5h6v14H9zM5.5 8.5v7M18.5 8.5v7M2 11v2M22 11v2";
export const crescent = "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z";
