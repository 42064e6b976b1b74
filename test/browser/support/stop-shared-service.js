export default () => globalThis.sharedService.stop();
