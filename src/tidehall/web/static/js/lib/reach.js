/** Whether phones cannot reach an address at all. @param {string} url */
export const leadsToThisComputerOnly = (url) =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
