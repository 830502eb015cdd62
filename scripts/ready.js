import {ensureBuilt} from './project.js';

ensureBuilt();
