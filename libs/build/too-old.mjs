// Safari 15 brought `aspect-ratio`. A style alone decides, since a browser that is too old may run no script of ours.
const STYLE = `.too-old{position:fixed;top:0;right:0;bottom:0;left:0;z-index:9;padding:2em;background:#fff;color:#111;font:1.3em/1.5 sans-serif}
@supports (aspect-ratio:1){.too-old{display:none}}`;

const SENTENCES = `<p lang="fr">Ce navigateur est trop ancien : il faut iOS 15, Safari 15, ou un Chrome ou un Firefox récent.</p><br>
<p lang="en">This browser is too old: it takes iOS 15, Safari 15, or a recent Chrome or Firefox.</p>`;

export const withTooOldNotice = () => ({
  name: 'too-old-notice',
  transformIndexHtml: () => [
    { tag: 'style', children: STYLE, injectTo: 'head' },
    { tag: 'div', attrs: { class: 'too-old' }, children: SENTENCES, injectTo: 'body-prepend' },
  ],
});
