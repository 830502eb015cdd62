export type {LabSetup} from './lab-state.js';
export {defaultRace} from './racers.js';
