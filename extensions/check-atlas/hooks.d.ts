export function atlasChecksum(root: string): string;
