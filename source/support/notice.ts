export type Tone = 'accent' | 'good' | 'warning' | 'bad' | 'muted';

/** Something to say until the next key. */
export type Notice = {readonly text: string; readonly tone?: Tone};

/** What was guessed in reading a file, if anything was. */
export function noticeOfNotes(notes: readonly string[] = []): Notice | undefined {
	if (notes.length === 0) return undefined;
	return {text: `${notes.join('; ')}.`, tone: 'warning'};
}
