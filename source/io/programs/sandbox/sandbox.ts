import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {limits} from '../../../support/limits.js';
import {findProgram} from '../find-program.js';
import type {FolderSize} from '../limits/folder-size.js';
import {LimitWatch, type RunLimits} from '../limits/limit-watch.js';
import {limitCommands, limitVariables} from '../limits/system-limits.js';
import {isInside} from '../paths.js';
import {bubblewrapArgs, countsProcessesApart, pathsToMount, whyNoBubblewrap} from './bubblewrap.js';
import type {ConfinedRun, Environment, RunFolders, Visibility} from './invocation.js';
import {findJavaHome, SANDBOX_EXEC, sandboxExecArgs, whyNoSandboxExec} from './mac.js';
import {namedPaths, secretSettings, systemPaths, toolPaths} from './visible-paths.js';

/** The only variables of the user's that a confined program gets, beside the tools' homes. */
const PASSED_ON = ['PATH', 'HOME', 'LANG', 'LC_ALL', 'LC_CTYPE', 'AMAZE_MAZE', 'AMAZE_RUN'];
/** Variables that name where a tool is installed. They are passed on, and those folders can be read. */
const TOOL_HOMES = ['JAVA_HOME', 'GOROOT', 'RUSTUP_HOME', 'DOTNET_ROOT'];
const isMac = process.platform === 'darwin';

const defaultLimits: RunLimits = {
	memoryBytes: limits.programMemoryBytes,
	diskBytes: limits.programDiskBytes,
	processes: limits.programProcesses,
};

export type SandboxOptions = {
	/** The teacher's shell commands. The files that they name can be read. */
	readonly commands: readonly string[];
	/** The real paths of the students' folders and zips. */
	readonly handIns: readonly string[];
	/** Other paths to keep out of sight, such as the results. */
	readonly privatePaths: readonly string[];
	readonly limits?: RunLimits;
};

/** Why programs cannot be confined on this machine, or undefined if they can. */
export function whyNoSandbox(handIns: readonly string[] = []): string | undefined {
	if (isMac) return whyNoSandboxExec();
	if (process.platform === 'linux') return whyNoBubblewrap(findProgram('bwrap', handIns));
	return 'this system has no sandbox that amaze can use; WSL with bubblewrap has one';
}

function pick(env: Environment, names: readonly string[]): Environment {
	return Object.fromEntries(names.map(name => [name, env[name]]));
}

function findToolHomes(): Environment {
	const homes = pick(process.env, TOOL_HOMES);
	return isMac && !homes.JAVA_HOME ? {...homes, JAVA_HOME: findJavaHome()} : homes;
}

/**
 * Runs a program with no network, a bare environment, only a copy of its own folder to write to, and limits on what it
 * uses. Ask `whyNoSandbox` before making one.
 */
export class Sandbox {
	readonly handIns: readonly string[];
	readonly limits: RunLimits;
	private readonly program: string;
	private readonly commands: readonly string[];
	private readonly privatePaths: readonly string[];
	private readonly toolHomes = findToolHomes();
	private readonly readableByAll: readonly string[];
	private readonly hidden: readonly string[];
	private readonly limitCommands: string;

	constructor(options: SandboxOptions) {
		this.handIns = options.handIns;
		this.commands = options.commands;
		this.limits = options.limits ?? defaultLimits;
		this.privatePaths = [...new Set([...options.privatePaths, ...options.handIns])];
		this.program = isMac ? SANDBOX_EXEC : findProgram('bwrap', this.handIns)!;
		this.limitCommands = limitCommands(this.limits, !isMac && countsProcessesApart(this.program));

		const system = systemPaths();
		const homes = Object.values(this.toolHomes).filter(home => home !== undefined);
		this.readableByAll = [...system, ...toolPaths(homes, this.handIns, this.privatePaths)];

		// A folder that holds the system, such as `/`, cannot be hidden.
		const canHide = (path: string): boolean => existsSync(path) && !system.some(each => isInside(each, path));
		const personal = [...new Set([homedir(), ...this.privatePaths])].filter(canHide);
		this.hidden = isMac ? personal : [...personal, ...secretSettings()];
	}

	/** What the program of one hand-in can see. */
	visibilityFor(handIn: string): Visibility {
		const named = namedPaths(this.commands, handIn, this.privatePaths);
		const visibility = {readable: [...new Set([...this.readableByAll, ...named])], hidden: this.hidden};
		return isMac ? visibility : pathsToMount(visibility, handIn);
	}

	/** Prepares one run, which is to start at once. `writable` holds both the copy and the temporary folder. */
	confine(visibility: Visibility, folders: RunFolders, writable: FolderSize): ConfinedRun {
		const sandboxArgs = isMac ? sandboxExecArgs(visibility, folders) : bubblewrapArgs(visibility, folders);
		return {
			watch: new LimitWatch(this.limits, writable),
			invocationOf: (line, env) => ({
				program: this.program,
				args: [...sandboxArgs, '/bin/sh', '-c', `${this.limitCommands} ${line}`],
				env: {
					...pick(env, PASSED_ON),
					...this.toolHomes,
					...limitVariables(this.limits),
					TMPDIR: isMac ? folders.temporary : undefined,
				},
			}),
		};
	}
}
