import {student} from './student.js';

/** What a student's program prints for a maze, given the names of the known mistakes that it makes. */
export function answerWith(text, mistakeNames, order?) {
	const slips = mistakeNames.flatMap(name =>
		name === 'no-special-rules' ? ['no-wrap', 'pads-ignored', 'arrows-ignored'] : name,
	);
	const answer = student(text, slips, order);
	return slips.includes('marks-small-x') ? answer.replaceAll('X', 'x') : answer;
}
