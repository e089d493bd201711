// What a link to one of the site's pages shows in a chat or a post.

/**
 * Gives each page that has a description the Open Graph tags for it. Some services take only a whole
 * address for the picture, which needs OUTFLANK_SITE_URL.
 * @param {string} [site] Where the site will be.
 * @returns {import("vite").Plugin}
 */
export function linkPreviews(site = process.env.OUTFLANK_SITE_URL) {
  if (site && !/^https?:\/\/[^/]/.test(site)) {
    throw new Error(`OUTFLANK_SITE_URL must start with https://, not be "${site}".`);
  }
  const image = site ? new URL("preview.png", site.replace(/\/?$/, "/")).href : "preview.png";
  return {
    name: "link-previews",
    transformIndexHtml(html) {
      const title = html.match(/<title>(.*?)<\/title>/)?.[1];
      const description = html.match(/name="description"\s+content="(.*?)"/)?.[1];
      if (!description) return [];
      const graph = { type: "website", title, description, image };
      return [
        ...Object.entries(graph).map(([key, content]) => ({ property: `og:${key}`, content })),
        { name: "twitter:card", content: "summary_large_image" },
      ].map((attrs) => ({ tag: "meta", attrs, injectTo: "head" }));
    },
  };
}
