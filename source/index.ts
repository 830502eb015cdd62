export {writeMaze} from './formats/write.js';
