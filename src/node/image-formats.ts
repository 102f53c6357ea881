export const IMAGE_FORMATS = ["svg", "png", "pdf"] as const;
export type ImageFormat = (typeof IMAGE_FORMATS)[number];
