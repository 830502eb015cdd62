// Puts the errors of the operating system into plain words.
import {MazeError} from '../support/errors.js';

const reasons: Readonly<Record<string, string>> = {
	ENOENT: 'no such file or folder',
	ENOTDIR: 'a part of the path is not a folder',
	EISDIR: 'it is a folder',
	EACCES: 'permission denied',
	EPERM: 'permission denied',
	EROFS: 'the disk is read-only',
	ENOSPC: 'the disk is full',
	EDQUOT: 'your disk quota is used up',
	EFBIG: 'the file would be larger than this system allows',
	EIO: 'the disk reported a fault',
	ELOOP: 'its links go round in a loop',
	ENAMETOOLONG: 'the name is too long',
};

/** Such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
	return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/**
 * A failed system call as a MazeError. Any other error comes back as it is.
 *
 *     throw explained(thrown, reason => `cannot write ${path}: ${reason}`);
 */
export function explained(thrown: unknown, sentence: (reason: string) => string): unknown {
	const code = errorCode(thrown);
	const isSystemError = code !== undefined && thrown instanceof Error && 'syscall' in thrown;
	return isSystemError ? new MazeError(sentence(reasons[code] ?? code)) : thrown;
}
