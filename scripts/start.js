// npm start: brings the build up to date, and runs the command.
import {ensureBuilt} from './project.js';

ensureBuilt();
// npm starts scripts in the project's folder, but file names are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli.js');
