// Run before the tests and before packing: brings the installed packages and the build up to date.
import {ensureBuilt} from './project.js';

ensureBuilt();
