// Reads aloud what ui/page/device.py asks for, by opening an address that begins with "speech:".
// Only the device's own voices are used, as the others send the words to a server.
if (globalThis.speechSynthesis) {
  // Flutter keeps its preferences under this prefix, as JSON, and reads them once when it starts.
  const KEY = "flutter.table-companion.";
  const open = window.open.bind(window);
  const languageOf = (voice) => voice.lang.slice(0, 2).toLowerCase();
  const localVoices = () => speechSynthesis.getVoices().filter((voice) => voice.localService);

  const listVoices = () => {
    const languages = [...new Set(localVoices().map(languageOf))].join(" ");
    localStorage.setItem(`${KEY}voices`, JSON.stringify(languages));
  };

  const say = (sentence, voice) => {
    if (!voice) return;
    speechSynthesis.cancel();
    const utterance = new SpeechSynthesisUtterance(sentence);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
  };

  window.open = (address, ...rest) => {
    const [, language, sentence] = /^speech:(\w+)\/(.*)$/.exec(address) ?? [];
    if (!language) return open(address, ...rest);
    const voices = localVoices().filter((voice) => languageOf(voice) === language);
    const ofTheRegion = voices.find((voice) => navigator.languages.includes(voice.lang));
    say(decodeURIComponent(sentence), voices.find((v) => v.default) ?? ofTheRegion ?? voices[0]);
    return null;
  };

  // An iPhone speaks only once it has done so within a tap.
  const warmUp = () => {
    if (!/aloud\W+true/.test(localStorage.getItem(`${KEY}view`))) return;
    removeEventListener("pointerup", warmUp, true);
    if (!speechSynthesis.speaking) say("", localVoices()[0]);
  };

  try {
    listVoices();
    speechSynthesis.onvoiceschanged = listVoices;
    addEventListener("pointerup", warmUp, true);
  } catch (storageIsBlocked) {
    console.warn(storageIsBlocked);
  }
}
