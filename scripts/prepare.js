import {ensureBuilt, root} from './project.js';

// npm links a global Git install to a temporary clone and then deletes the clone (npm/cli#8440).
const isTemporaryClone = /[\\/]_cacache[\\/]tmp[\\/]git-clone/.test(root);
const {npm_config_global: global, npm_config_install_links: copies} = process.env;
if (isTemporaryClone && global === 'true' && copies !== 'true') {
	console.error(
		'A global install from Git needs more flags: npm install --global --install-links --allow-git=root URL',
	);
	process.exit(1);
}

ensureBuilt();
