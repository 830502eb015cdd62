declare module 'has-unicode' {
	export default function hasUnicode(): boolean;
}
